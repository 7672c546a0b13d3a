<?xml version="1.0"?>
<!-- Solar Panels: a lattice of lasers. -->
<bulletml>
  <action label="top1">
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">90</direction><speed>6.0</speed><bullet label="ghost"><action>
        <wait>20</wait>
        <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
        <wait>2</wait>
        <fire><direction type="absolute">205+$rand*20-(100/(5+4*$rank))*(5+4*$rank+1)/2</direction><speed>0</speed><bullet label="ghost"><action>
          <vanish/>
        </action></bullet></fire>
        <repeat><times>5+4*$rank</times><action>
          <fire><direction type="sequence">100/(5+4*$rank)</direction><speed>1</speed><bullet label="laser-blue"/></fire>
        </action></repeat>
        <vanish/>
      </action></bullet></fire>
      <fire><direction type="absolute">270</direction><speed>6.0</speed><bullet label="ghost"><action>
        <wait>20</wait>
        <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
        <wait>2</wait>
        <fire><direction type="absolute">135+$rand*20-(100/(5+4*$rank))*(5+4*$rank+1)/2</direction><speed>0</speed><bullet label="ghost"><action>
          <vanish/>
        </action></bullet></fire>
        <repeat><times>5+4*$rank</times><action>
          <fire><direction type="sequence">100/(5+4*$rank)</direction><speed>1</speed><bullet label="laser-blue"/></fire>
        </action></repeat>
        <vanish/>
      </action></bullet></fire>
      <wait>150-24*$rank</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <repeat><times>9999</times><action>
      <wait>56-24*$rank</wait>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>12+12*$rank</times><action>
        <fire><direction type="sequence">360/(12+12*$rank)</direction><speed>1</speed><bullet label="orb-gold"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
