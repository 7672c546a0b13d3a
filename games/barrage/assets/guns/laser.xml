<?xml version="1.0"?>
<!-- An aimed laser. -->
<bulletml>
  <action label="top">
    <wait>50</wait>
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0</direction><speed>1</speed><bullet label="laser-pink"/></fire>
      <wait>60</wait>
      <fire><direction type="aim">0-(24)*(2+4*$rank+1)/2</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>2+4*$rank</times><action>
        <fire><direction type="sequence">24</direction><speed>1.3</speed><bullet label="pellet-pink"/></fire>
      </action></repeat>
      <wait>110-40*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
