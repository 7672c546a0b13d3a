<?xml version="1.0"?>
<!-- Meteor Shower: meteors with tails. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">270</direction><speed>5.5</speed><bullet label="ghost"><action>
        <wait>20</wait>
        <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
        <wait>2</wait>
        <fire><direction type="absolute">150+$rand*30</direction><speed>2.4</speed><bullet label="star-gold"><action>
          <repeat><times>5+4*$rank</times><action>
            <wait>14</wait>
            <fire><direction type="absolute">$rand*360</direction><speed>0.55</speed><bullet label="pellet-red"/></fire>
          </action></repeat>
        </action></bullet></fire>
        <vanish/>
      </action></bullet></fire>
      <wait>34-12*$rank</wait>
      <fire><direction type="absolute">90</direction><speed>5.5</speed><bullet label="ghost"><action>
        <wait>20</wait>
        <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
        <wait>2</wait>
        <fire><direction type="absolute">180+$rand*30</direction><speed>2.4</speed><bullet label="star-gold"><action>
          <repeat><times>5+4*$rank</times><action>
            <wait>14</wait>
            <fire><direction type="absolute">$rand*360</direction><speed>0.55</speed><bullet label="pellet-red"/></fire>
          </action></repeat>
        </action></bullet></fire>
        <vanish/>
      </action></bullet></fire>
      <wait>34-12*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
