<?xml version="1.0"?>
<!-- Binary Star: two suns, each with its wind. -->
<bulletml>
  <action label="top1">
    <fire><direction type="absolute">100</direction><speed>3.2</speed><bullet label="ghost"><action>
      <wait>20</wait>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <wait>2</wait>
      <repeat><times>9999</times><action>
        <fire><direction type="sequence">5</direction><speed>0</speed><bullet label="ghost"><action>
          <vanish/>
        </action></bullet></fire>
        <repeat><times>10+12*$rank</times><action>
          <fire><direction type="sequence">360/(10+12*$rank)</direction><speed>1.3</speed><bullet label="orb-red"/></fire>
        </action></repeat>
        <wait>44-14*$rank</wait>
      </action></repeat>
      <vanish/>
    </action></bullet></fire>
  </action>
  <action label="top2">
    <fire><direction type="absolute">260</direction><speed>3.2</speed><bullet label="ghost"><action>
      <wait>20</wait>
      <changeSpeed><speed>0</speed><term>1</term></changeSpeed>
      <wait>2</wait>
      <wait>20</wait>
      <repeat><times>9999</times><action>
        <fire><direction type="sequence">-5</direction><speed>0</speed><bullet label="ghost"><action>
          <vanish/>
        </action></bullet></fire>
        <repeat><times>10+12*$rank</times><action>
          <fire><direction type="sequence">360/(10+12*$rank)</direction><speed>1.3</speed><bullet label="orb-blue"/></fire>
        </action></repeat>
        <wait>44-14*$rank</wait>
      </action></repeat>
      <vanish/>
    </action></bullet></fire>
  </action>
  <action label="top3">
    <repeat><times>9999</times><action>
      <wait>140</wait>
      <fire><direction type="aim">0</direction><speed>1.5-0.25</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>3+4*$rank</times><action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.25</speed><bullet label="star-gold"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
